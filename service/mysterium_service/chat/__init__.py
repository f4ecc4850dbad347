"""What players type, tap and see, once for every platform. It translates, and decides nothing.

In: `parser` and `buttons` make a `Command`, and `reading` makes that an action.
Out: `answers` tells the sender, `announcer` and `over_days` tell what happened, `presenter` says
which panels stand, and `showing` gives what someone asked to see.
"""
