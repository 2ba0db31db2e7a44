"""The King's Cup: three or five races over different boards."""
