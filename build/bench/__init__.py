"""The benchmark: python build/run.py bench"""
