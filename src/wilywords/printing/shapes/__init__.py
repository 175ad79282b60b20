"""What is drawn around the letters of a shaped grid."""
