"""What the service runs on: time, processes, threads, Redis, the database and the network."""
