"""The pictures on panels, composed from cards at delivery."""
