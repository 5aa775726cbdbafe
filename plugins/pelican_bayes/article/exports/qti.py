"""A quiz as the QTI 1.2 package that Canvas imports, with a group for each problem's versions."""

import io
from hashlib import sha256
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml import etree
from lxml.builder import ElementMaker

from pelican_bayes.article.style import Style

from .quiz import Question, Quiz
from .quiz_html import portable
from .worksheet import Worksheet

# Canvas rounds what a pupil types to this many places.
_DECIMALS = 4

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imscp_v1p1"
Q = ElementMaker(namespace=_QTI, nsmap={None: _QTI})
P = ElementMaker(namespace=_PACKAGE, nsmap={None: _PACKAGE})
_QUIZ, _FOLDER, _RESPONSE = "quiz.xml", "files", "response1"
# Canvas knows the solution, and the feedback for a wrong answer, by these names.
_SOLUTION, _WRONG = "general_fb", "general_incorrect_fb"


def qti_zip(sheet: Worksheet, style: Style) -> bytes:
    quiz = Quiz(sheet, style, _DECIMALS)
    # Another quiz needs other identifiers, or Canvas could take it for an update of this one.
    texts = (x.text for group in quiz.groups for x in group.questions)
    id = "quiz" + sha256(ascii([quiz.title, *texts]).encode()).hexdigest()[:16]
    files: dict[str, bytes] = {}
    root = Q.section(ident="root_section")
    for place, (names, questions) in enumerate(quiz.groups, 1):
        one = Q.selection_ordering(Q.selection(Q.selection_number("1")))
        items = (_item(x, f"{id}_{place}_{n}", files) for n, x in enumerate(questions, 1))
        root.append(Q.section(one, *items, ident=f"{id}_{place}", title=names[-1]))
    assessment = Q.questestinterop(Q.assessment(root, ident=id, title=quiz.title))
    resource = P.resource(
        *(P.file(href=name) for name in (_QUIZ, *files)),
        identifier=id,
        type="imsqti_xmlv1p2",
        href=_QUIZ,
    )
    manifest = P.manifest(P.organizations(), P.resources(resource), identifier=f"{id}_manifest")
    return _zipped({"imsmanifest.xml": _xml(manifest), _QUIZ: _xml(assessment), **files})


def _item(question: Question, id: str, files: dict[str, bytes]) -> Any:
    """Adds to `files` those that it links to."""

    def material(html: str) -> Any:
        text, held = portable(html, _FOLDER)
        files.update({f"{_FOLDER}/{name}": data for name, data in held.items()})
        return Q.material(Q.mattext(text, texttype="text/html"))

    fields = {"question_type": "numerical_question", "points_possible": "1"}
    metadata = (Q.qtimetadatafield(Q.fieldlabel(x), Q.fieldentry(fields[x])) for x in fields)
    box = Q.render_fib(Q.response_label(ident="answer1"), fibtype="Decimal")
    # Canvas marks every listed range right, so the mistakes cannot have their own.
    wrong = "".join([*(x.feedback for x in question.known_wrong), question.otherwise])
    return Q.item(
        Q.itemmetadata(Q.qtimetadata(*metadata)),
        Q.presentation(
            material(question.text), Q.response_str(box, ident=_RESPONSE, rcardinality="Single")
        ),
        _marking(question),
        Q.itemfeedback(Q.flow_mat(material(question.solution)), ident=_SOLUTION),
        Q.itemfeedback(Q.flow_mat(material(f"<div>{wrong}</div>")), ident=_WRONG),
        ident=id,
        title=question.name,
    )


def _marking(question: Question) -> Any:
    def show(feedback: str) -> Any:
        link = Q.displayfeedback(feedbacktype="Response", linkrefid=feedback)
        return Q.respcondition(Q.conditionvar(Q.other()), link, {"continue": "Yes"})

    low, high = (f"{end:f}" for end in question.right)
    right = Q.respcondition(
        Q.conditionvar(Q.vargte(low, respident=_RESPONSE), Q.varlte(high, respident=_RESPONSE)),
        Q.setvar("100", action="Set", varname="SCORE"),
        {"continue": "No"},
    )
    score = Q.decvar(varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    return Q.resprocessing(Q.outcomes(score), show(_SOLUTION), right, show(_WRONG))


def _xml(root: Any) -> bytes:
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def _zipped(files: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files.items():
            # Made from a name alone, an entry has a fixed date.
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return out.getvalue()
