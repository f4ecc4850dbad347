"""What players type, tap and see, once for every platform.

`respond` runs a command's handler on a `Turn`; `presenter` says which panels stand afterwards.
"""
