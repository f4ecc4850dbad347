## A group that has no room for what someone asked to see

busy-shown-here = <b>The group is busy, so here is what you asked for there.</b>
busy-ask-again = { $name }, I could not show that in time. Please ask again.
