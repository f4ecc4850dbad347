"""SQL, the only truth. Each function works within the transaction that it is given."""
