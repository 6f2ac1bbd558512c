"""Tools that make, fit and check the data in levels/ and the engines."""
