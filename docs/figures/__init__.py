"""The pictures of the manual, which `draw.py` saves. Each function gives one."""
