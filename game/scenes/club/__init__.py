"""The screens of the club: a person's page, and party night."""
