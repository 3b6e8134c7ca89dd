"""For a course: check the code that students write, and set work with step tables."""
