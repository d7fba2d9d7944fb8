"""Practice problems with fresh numbers for SOA SRM and CAS MAS-I."""
