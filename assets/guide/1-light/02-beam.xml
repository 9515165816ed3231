<puzzle format="1" title="Beam" width="14" height="7"
        intro="Light goes straight until it meets something, and beams cross freely. Each colour has a glyph that rides along it. A beam that fades into embers has fizzled out.">
  <laser id="laser" x="1.5" y="5.5" angle="0" color="red" allow="rotate"/>
  <laser x="1.5" y="1.5" color="blue" angle="20"/>
  <laser x="6" y="1.2" color="green" angle="80"/>
  <solution>
    <rotate piece="laser" angle="337"/>
  </solution>
</puzzle>
