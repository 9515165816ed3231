<puzzle format="1" title="Prism" width="14" height="7"
        intro="Glass bends light, violet most and red least. Light that meets a face from inside at a low angle is reflected.">
  <laser x="1.5" y="3.6" angle="14"/>
  <prism id="it" x="6" y="4.4" angle="95" side="3.2" dispersion="0.08" allow="rotate"/>
  <solution>
    <rotate piece="it" angle="76"/>
    <wait seconds="1"/>
    <rotate piece="it" angle="106"/>
  </solution>
</puzzle>
