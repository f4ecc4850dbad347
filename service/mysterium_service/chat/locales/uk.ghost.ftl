## The ghost's screens

ghost-screen = 👻 <b>Ваша ширма, година { $hour } із { $hours }</b>
target = { $seat } шукає: { $card }
ghost-ask = Натисніть номери однієї чи кількох карт, потім <b>Надіслати</b> тому, кому вони пасують.
ghost-rests = Видіння цієї години роздано. Спостерігайте мовчки.
ghost-finale = 👻 <b>Оберіть злочинця</b>
ghost-finale-ask = Оберіть групу, на яку найлегше натякнути. Натисніть три карти — для її підозрюваного, місця та знаряддя — і <b>Надіслати</b>.

## What the ghost meant

ghost-may-speak = Тепер привиду можна говорити!
given-up = Гру полишили, коли перемогти вже було неможливо, тож це поразка.
what-was-to-find = Що треба було знайти
what-the-ghost-meant = Що мав на увазі привид
reasons = 🤖 Під кожною картою бота-привида — чому він її обрав.
# A reason is drawn under a card, so it must be short.
reason = { $same ->
    [true] на обох: { $seen }
   *[false] { $seen } › { $meant }
}
reason-none = кращої не було
