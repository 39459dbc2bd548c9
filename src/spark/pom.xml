<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's Spark job, built against the installed kifukit-shaded. docs/tasks/spark.md explains it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>count-wins</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <kifukit.version>0.3.0</kifukit.version>
    <!-- What spark-submit would pass on Java 17, and a Spark that listens on this machine alone. -->
    <argLine>
      --add-opens=java.base/java.io=ALL-UNNAMED --add-opens=java.base/java.lang=ALL-UNNAMED
      --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED
      --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED -Dfile.encoding=UTF-8
      -Dspark.master=local[*] -Dspark.driver.host=127.0.0.1 -Dspark.ui.enabled=false
      -Dspark.sql.shuffle.partitions=2 -Dspark.sql.warehouse.dir=target/warehouse
      -Dlog4j2.configurationFile=log4j2.properties
    </argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.kifukit</groupId>
      <artifactId>kifukit-shaded</artifactId>
      <version>${kifukit.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.12</artifactId>
      <version>3.5.10</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.13.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.3</version>
        <configuration>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs the job in local mode, on the folder or archive that -Drecords names. -->
      <id>local</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>compile</classpathScope>
                  <commandlineArgs>${argLine} -classpath %classpath example.CountWins "${records}"</commandlineArgs>
                  <environmentVariables>
                    <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
