- id: arbitre-check
  name: arbitre check
  description: Referee tafl and Hept game records.
  entry: arbitre check --force-exclude
  args: ['--']
  language: rust
  files: '(?i)\.(agn|otg)$'
  require_serial: true

- id: arbitre-fmt
  name: arbitre fmt
  description: Put AGN game records in canonical form.
  entry: arbitre fmt --force-exclude
  args: ['--']
  language: rust
  files: '(?i)\.agn$'
