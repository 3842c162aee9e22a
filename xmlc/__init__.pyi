from .base import MultiLabelModel as MultiLabelModel
from .encoding import storable as storable
from .storage import ModelFileError as ModelFileError
from .storage import load as load
