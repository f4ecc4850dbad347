"""SQL, the only truth. Each function works within the transaction that it is given."""

# Backups and migrations go by the shared metadata, so it must know every table.
from . import schema_decks as schema_decks
from . import schema_push as schema_push
from . import schema_rooms as schema_rooms
from . import schema_sessions as schema_sessions
from . import schema_slack as schema_slack
