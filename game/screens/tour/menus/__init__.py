"""The pages from which runs are started, and the collection."""
