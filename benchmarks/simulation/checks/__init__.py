"""What must hold after every step. None of it asks the service's own views what is right."""
