"""Time: countdowns, weekends, time zones and quiet hours. The present is always passed in."""
