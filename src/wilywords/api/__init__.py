"""The jobs that the commands, the routes and the public library share."""
