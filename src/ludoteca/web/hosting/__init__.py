"""What only the server has: its port, its addresses, its logs, and its owner."""
