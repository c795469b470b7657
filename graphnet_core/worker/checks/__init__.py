"""Is the answer right, and did the compiler really compile?"""
