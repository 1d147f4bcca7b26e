"""What is on the page but not in the text: heads, numbers, catchwords, signatures and stamps."""
