"""All that lives in the home folder."""
