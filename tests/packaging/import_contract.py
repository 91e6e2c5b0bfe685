"""An import-linter contract. The built-in ones can only forbid packages that are named."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    modules = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):  # noqa: ARG002 - import-linter passes it by name
        allowed = {*sys.stdlib_module_names, "greedysnake"}
        prefixes = tuple(f"{module}." for module in self.modules)
        offences = sorted(
            f"{importer} -> {imported}"
            for importer in graph.modules
            if f"{importer}.".startswith(prefixes)
            for imported in graph.find_modules_directly_imported_by(importer)
            if imported.partition(".")[0] not in allowed
        )
        return ContractCheck(kept=not offences, metadata={"offences": offences})

    def render_broken_contract(self, check):
        for offence in check.metadata["offences"]:
            output.print_error(offence)
