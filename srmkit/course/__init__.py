"""What a student reads and looks up, apart from the problems themselves."""
