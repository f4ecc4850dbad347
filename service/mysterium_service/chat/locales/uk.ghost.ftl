## The ghost's screens

ghost-screen = 👻 <b>Ваша ширма, година { $hour } із { $hours }</b>
target = { $seat } шукає: { $card }
ghost-ask = Натисніть номери однієї чи кількох карт, потім <b>Надіслати</b> тому, кому вони пасують.
ghost-rests = Видіння цієї години роздано. Спостерігайте мовчки.
ghost-finale = 👻 <b>Оберіть злочинця</b>
ghost-finale-ask = Оберіть групу, на яку найлегше натякнути. Натисніть три карти — для її підозрюваного, місця та знаряддя — і <b>Надіслати</b>.

## What the ghost meant

ending-below = На картинці — що мав на увазі привид. Тепер йому можна говорити!
what-the-ghost-meant = Що мав на увазі привид
reasons = 🤖 <b>Чому бот-привид обрав ці карти</b>
reason-target = <b>{ $seat }, { $card }</b>
reason-finale = <b>Фінальна карта: { $card }</b>
reason = { $same ->
    [true] • { $card }: { $seen } — на обох
   *[false] • { $card }: { $seen } → { $meant }
}
reason-none = • { $card }: найкраще з того, що було
