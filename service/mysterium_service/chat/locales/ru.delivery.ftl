# What a busy group is told in Russian, model-translated from en.delivery.ftl.

busy-shown-here = <b>В группе много сообщений, поэтому отвечаю на ваш запрос здесь.</b>
busy-ask-again = { $name }, не получилось показать это вовремя. Попросите ещё раз.
