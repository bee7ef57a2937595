"""The guided first hands, and the lessons with their drills."""

from scenes.school.lessons.catalogue import lesson_title
from scenes.school.lessons.lesson_list import LessonsPanel, teach_me
from scenes.school.lessons.lesson_page import open_lesson

__all__ = ["LessonsPanel", "lesson_title", "open_lesson", "teach_me"]
