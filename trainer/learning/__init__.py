"""Drills, the coach that chooses and judges their questions, and lessons. No Qt."""
