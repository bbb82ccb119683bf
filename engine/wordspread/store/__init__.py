"""The only SQL: the study's schema, its migrations and its queries."""
