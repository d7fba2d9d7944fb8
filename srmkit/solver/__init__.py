"""Problem + seed -> Variant, and a variant's derivation."""
