"""Team events in a chat. An event's stream is its chat's; each of its tables has its own."""
