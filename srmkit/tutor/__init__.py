"""The rules of studying. A front end shows its views, and passes on its moves."""
