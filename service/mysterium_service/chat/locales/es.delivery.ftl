# What a busy group is told in Spanish, model-translated from en.delivery.ftl.

busy-shown-here = <b>El grupo está saturado, así que aquí tienes lo que pediste allí.</b>
busy-ask-again = { $name }, no pude mostrarlo a tiempo. Pídelo otra vez.
