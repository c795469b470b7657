"""The `samples` command, with fetching and listing the corpus."""
