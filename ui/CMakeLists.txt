# The window's layers; each may use only those above it.
