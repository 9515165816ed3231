<puzzle format="1" title="Laser" width="14" height="7"
        intro="A laser shines one beam. White is all seven colours at once. Brass things can be handled, and steel ones cannot.">
  <laser id="it" x="1.5" y="5" angle="10" allow="rotate"/>
  <laser x="1.5" y="1.5" color="red"/>
  <target x="11.5" y="3.5"/>
  <solution>
    <rotate piece="it" angle="351.5"/>
  </solution>
</puzzle>
