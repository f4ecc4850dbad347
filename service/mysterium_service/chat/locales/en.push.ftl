## What a lock screen shows, under the table's title

push-move = It is your move.
push-reminder = The table is still waiting for you, and time is running out.
push-answers = The hour’s answers are in.
push-ending = The game is over. See how it ended.
push-claim = Someone asks for a seat back. You are the host, so you decide.

## Turning them on

push-unknown-service = This browser’s notification service is not one that we send to. Try Chrome, Edge, Firefox or Safari.
push-by-platform = Telegram or Slack already tells you when it is your move.
scene-setting-reminders = Reminders
scene-setting-quiet = Quiet hours
settings-mine-unnotified =
    ⚙️ <b>Your settings</b>
    Reminders and quiet hours need notifications, which are off on all your devices. Look under Notifications in the board’s menu.

board-push = Notifications
board-push-why = In a game over days, they tell you of your move, the answers and the ending. They never show a card or a secret.
board-push-checking = Asking the browser…
board-push-on = They are on for this device.
board-push-off = They are off for this device.
board-push-blocked = This browser’s settings block them. Allow notifications for this site there, and come back.
board-push-insecure = They cannot work here, because this page is not on HTTPS. Whoever runs it can change that.
board-push-none = This browser cannot receive them. Another may: Devices, in the menu, carries your seat there.
board-push-install = On an iPhone or iPad they work only from the Home Screen.
board-push-install-1 = Tap Share, and then Add to Home Screen.
board-push-install-2 = Open Mysterium from there. If it does not know you, enter a code from Devices, in this page’s menu.
board-push-install-3 = Turn on Notifications in its menu.
board-push-look-in = Nothing here will tell you that the game is waiting, so look in now and then.
board-push-failed = The browser could not turn them on. Its settings may forbid push messages, or it may be offline.
board-push-zone = Reminders and quiet hours hold for all your devices. Time zone: { $zone }.
board-push-turn-on = Turn on
board-push-turn-off = Turn off
board-push-later = Not now

## Seats, motions and lobbies, on a lock screen

push-seat = There is news about your seat.
push-motion = A player asks the table to agree to something.
push-lobby = A new game is open. Are you in?
