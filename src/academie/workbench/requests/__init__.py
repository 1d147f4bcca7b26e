"""What the workbench's page can ask. Each takes the desk and the request, and gives JSON."""
