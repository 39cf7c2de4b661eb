"""Drills, the coach that chooses and judges their questions, and lessons. No Qt.

docs/coach.md says which module does what.
"""
