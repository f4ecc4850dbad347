"""What each command does. A handler changes its `Turn`, or raises `Refusal`."""
