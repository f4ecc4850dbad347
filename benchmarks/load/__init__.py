"""Measures the pipeline on real workers, beside a bare Celery task in the same run."""
