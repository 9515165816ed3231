<puzzle format="1" title="Ring" width="14" height="7" ring="terminal" terminal="8,5"
        intro="A ring takes light in, and sends it out of the terminal on the same heading. The dotted line shows where.">
  <laser id="laser" x="1.5" y="1.5" angle="15" color="red" allow="rotate"/>
  <ring id="it" x="5.5" y="1.8"/>
  <target x="12" y="5.4" needs="red"/>
  <solution>
    <rotate piece="laser" angle="5.7"/>
  </solution>
</puzzle>
