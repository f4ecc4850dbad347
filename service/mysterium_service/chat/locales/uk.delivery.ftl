# What a busy group is told in Ukrainian, model-translated from en.delivery.ftl.

busy-shown-here = <b>У групі багато повідомлень, тому відповідаю на ваш запит тут.</b>
busy-ask-again = { $name }, не вдалося показати це вчасно. Попросіть ще раз.
