from .reviews import schedule_review as schedule_review
