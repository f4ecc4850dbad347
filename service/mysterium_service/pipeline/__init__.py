"""A command's way from receipt to result. Nothing here knows a queue or a platform.

`submit` journals it in the stream that `routing` picks. Then `apply` runs, in one transaction:
`loading`, deciding (`requests` or `signals`), `presenting` and `saving`. Deciding writes nothing.
"""
