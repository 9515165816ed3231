<puzzle format="1" title="Steps" width="14" height="7"
        intro="A piece in a notched ring turns only from notch to notch. Click it to turn it one. Some also grow in steps.">
  <laser x="1.5" y="2.2" color="red"/>
  <mirror id="it" x="7" y="2.2" angle="135" length="1.6" allow="rotate" angle-step="45"/>
  <target x="7" y="5.7" needs="red"/>
  <solution>
    <rotate piece="it" angle="90"/>
    <rotate piece="it" angle="45"/>
  </solution>
</puzzle>
