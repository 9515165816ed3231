<puzzle format="1" title="Motor" width="14" height="7"
        intro="A motor carries or turns its piece while it has power, and brings it back after. Some go to and fro, or round, for ever.">
  <laser x="1.5" y="1.8" color="red"/>
  <mirror id="it" x="5" y="1.8" angle="45" length="2">
    <motor by="6,0" seconds="2.5" period="8"/>
  </mirror>
  <target x="11" y="5.6" needs="red"/>
</puzzle>
